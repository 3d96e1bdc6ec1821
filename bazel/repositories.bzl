"""Makes the installed logtidy a file that actions can take as an input."""

def _installed_logtidy_impl(ctx):
    binary = ctx.which("logtidy")
    if not binary:
        fail("logtidy is not on the PATH. Install it, or name it with --@logtidy//:binary=LABEL.")
    ctx.symlink(binary, "logtidy")
    ctx.file("BUILD.bazel", 'exports_files(["logtidy"])\n')

_installed_logtidy = repository_rule(
    implementation = _installed_logtidy_impl,
    environ = ["PATH"],
    local = True,
)

def logtidy_repositories():
    """Defines the default of @logtidy//:binary. A WORKSPACE file calls this."""
    _installed_logtidy(name = "logtidy_installed")

installed = module_extension(implementation = lambda _: logtidy_repositories())
