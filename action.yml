name: logtidy
description: Finds logging faults in C, C++ and CUDA, and annotates them.

inputs:
  build-dir:
    description: The folder that holds compile_commands.json.
    default: build
  checks:
    description: Checks to turn on or, after a '-', off.
  diff:
    description: Report only what the changes since this Git revision brought.
  baseline:
    description: Hide the findings that this file lists.
  format:
    description: github, sarif, json or text.
    default: github
  output:
    description: Write the report to this file.
  arguments:
    description: Further arguments of `logtidy check`, one on each line.
  archive:
    description: The path or address of a portable archive, to use in place of a build.
  check:
    description: With 'false', only put logtidy on the PATH.
    default: 'true'

runs:
  using: composite
  steps:
    - id: prepare
      shell: bash
      run: '"$GITHUB_ACTION_PATH/tools/action.sh" prepare'
      env:
        LOGTIDY_PREFIX: ${{ runner.temp }}/logtidy
        INPUT_ARCHIVE: ${{ inputs.archive }}
        ACTION_REF: ${{ github.action_ref }}
        ACTION_REPOSITORY: ${{ github.action_repository }}
    # There is a key only if logtidy must be built.
    - id: restore
      if: steps.prepare.outputs.key
      uses: actions/cache/restore@v4
      with:
        path: ${{ runner.temp }}/logtidy
        key: logtidy-${{ steps.prepare.outputs.key }}
    - if: steps.prepare.outputs.key && steps.restore.outputs.cache-hit != 'true'
      shell: bash
      run: '"$GITHUB_ACTION_PATH/tools/install.sh" "$RUNNER_TEMP/logtidy"'
    # It is saved now, since a finding fails the job.
    - if: steps.prepare.outputs.key && steps.restore.outputs.cache-hit != 'true'
      uses: actions/cache/save@v4
      with:
        path: ${{ runner.temp }}/logtidy
        key: logtidy-${{ steps.prepare.outputs.key }}
    - if: inputs.check != 'false'
      shell: bash
      run: '"$GITHUB_ACTION_PATH/tools/action.sh" check'
      env:
        INPUT_BUILD_DIR: ${{ inputs.build-dir }}
        INPUT_CHECKS: ${{ inputs.checks }}
        INPUT_DIFF: ${{ inputs.diff }}
        INPUT_BASELINE: ${{ inputs.baseline }}
        INPUT_FORMAT: ${{ inputs.format }}
        INPUT_OUTPUT: ${{ inputs.output }}
        INPUT_ARGUMENTS: ${{ inputs.arguments }}
