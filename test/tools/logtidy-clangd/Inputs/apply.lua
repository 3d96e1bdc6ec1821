-- Applies the first finding's code action in Neovim, and saves the file.

local function await(what, condition)
  assert(vim.wait(300000, condition, 20), "gave up waiting for " .. what)
end

local function session()
  await("a finding", function() return #vim.diagnostic.get(0) > 0 end)
  local finding = vim.diagnostic.get(0)[1]
  io.stdout:write(("line %d: %s\n"):format(finding.lnum + 1, finding.message))

  vim.api.nvim_win_set_cursor(0, { finding.lnum + 1, finding.col })
  -- This stands for the user, who picks from a menu.
  vim.ui.select = function(actions, _, choose) choose(actions[1]) end
  vim.lsp.buf.code_action()
  await("the edit", function() return vim.bo.modified end)
  await("the finding to clear", function() return #vim.diagnostic.get(0) == 0 end)
  vim.cmd("write")
end

local succeeded, problem = pcall(session)
if not succeeded then
  io.stderr:write(problem, "\n")
end
vim.cmd(succeeded and "quitall" or "cquit")
