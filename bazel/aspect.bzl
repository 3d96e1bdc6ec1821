"""The actions: one that summarises each source, and one that merges."""

visibility("private")

LogtidyInfo = provider(
    doc = "What `logtidy merge` needs of a target and its dependencies.",
    fields = {
        "summaries": "A depset with one summary for each source.",
        "inputs": "A depset of the files that the summaries were made from.",
    },
)

_FlagInfo = provider(doc = "The value of a flag.", fields = ["value"])

bool_flag = rule(
    implementation = lambda ctx: [_FlagInfo(value = ctx.build_setting_value)],
    build_setting = config.bool(flag = True),
)

FLAG_ATTRS = {
    "_binary": attr.label(default = "//:binary", allow_files = True, executable = True, cfg = "exec"),
    "_external": attr.label(default = "//:external"),
}

_DEPENDENCY_ATTRS = ["deps", "implementation_deps"]
_SOURCE_EXTENSIONS = ["c", "cc", "cpp", "cxx", "c++", "C", "cu"]

def _dependencies(ctx, name):
    # The aspect also meets rules of other languages, whose `deps` may be anything.
    value = getattr(ctx.rule.attr, name, [])
    return [each for each in value if type(each) == "Target"] if type(value) == "list" else []

def _is_skipped(target, ctx):
    return (CcInfo not in target or
            "no-logtidy" in ctx.rule.attr.tags or
            (target.label.workspace_name and not ctx.attr._external[_FlagInfo].value))

def _compilations(target, ctx):
    """Maps each source of the target to the action that compiles it.

    Only that action has every flag: the toolchain's, the target's `copts` once
    they are expanded, and the command line's, down to --per_file_copt. A source
    that is compiled both with and without -fPIC is parsed once.
    """
    sources = {
        source.path: source
        for source in getattr(ctx.rule.files, "srcs", [])
        if source.extension in _SOURCE_EXTENSIONS and not source.is_directory
    }
    compilations = {}
    for action in target.actions:
        if action.mnemonic == "CppCompile":
            # The source follows any mention of another, as in `-include all.cc`.
            for argument in reversed(action.argv):
                if argument in sources:
                    compilations.setdefault(sources[argument], action)
                    break
    return compilations

def _summarise(ctx, source, compilation, inputs):
    summary = ctx.actions.declare_file("_logtidy/{}/{}.json".format(
        ctx.label.name,
        ("" if source.is_source else "_generated/") + source.short_path.replace("../", "external/"),
    ))
    arguments = ctx.actions.args()
    arguments.add("summarise", source)
    arguments.add(summary, format = "--output=%s")
    arguments.add(ctx.file._config, format = "--config-file=%s")
    arguments.add_all("--", compilation.argv)
    ctx.actions.run(
        executable = ctx.executable._binary,
        arguments = [arguments],
        inputs = depset([ctx.file._config], transitive = [inputs]),
        outputs = [summary],
        mnemonic = "LogtidySummarise",
        progress_message = "Summarising the logs of " + source.short_path,
    )
    return summary

def gather(targets, summaries = [], inputs = []):
    """Returns the LogtidyInfo of the targets, with further summaries and their inputs."""
    infos = [target[LogtidyInfo] for target in targets if LogtidyInfo in target]
    return LogtidyInfo(
        summaries = depset(summaries, transitive = [info.summaries for info in infos]),
        inputs = depset(transitive = inputs + [info.inputs for info in infos]),
    )

# Findings are a result, to be cached like any other. Status 2 is a failure.
# Paths in SARIF lead from the nearest .git, which must not be one that happens
# to lie above the sandbox, as in a home folder.
_MERGE = """
status_file=$1 log=$2
shift 2
[ -e .git ] || mkdir -p .git
"$@" 2>"$log"
status=$?
echo $status >"$status_file"
if [ $status -gt 1 ]; then
  cat "$log" >&2
  exit $status
fi
"""

def merge(ctx, info, report, options = [], inputs = []):
    """Registers the action that writes `report`.

    Returns:
      A struct of files: the `report`, logtidy's exit `status`, the `log` of its
      standard error, and the `listing` of the summaries.
    """
    status, log, listing = [
        ctx.actions.declare_file(report.basename + suffix, sibling = report)
        for suffix in (".status", ".log", ".summaries")
    ]
    paths = ctx.actions.args().add_all(info.summaries).set_param_file_format("shell")
    ctx.actions.write(listing, paths)

    arguments = ctx.actions.args()
    arguments.add_all([status, log, ctx.executable._binary, "merge"])
    arguments.add(listing, format = "@%s")
    arguments.add(report, format = "--output=%s")
    arguments.add_all(options)
    if not ctx.attr._external[_FlagInfo].value:
        # Their headers are parsed with the sources that include them.
        arguments.add_all(["--exclude=./external", "--exclude=./bazel-out/*/bin/external"])
    ctx.actions.run_shell(
        command = _MERGE,
        arguments = [arguments],
        tools = [ctx.attr._binary[DefaultInfo].files_to_run],
        inputs = depset([listing] + inputs, transitive = [info.summaries, info.inputs]),
        outputs = [report, status, log],
        mnemonic = "LogtidyMerge",
        progress_message = "Merging the log summaries of %{label}",
    )
    return struct(report = report, status = status, log = log, listing = listing)

def _logtidy_aspect_impl(target, ctx):
    summaries, inputs = [], []
    if not _is_skipped(target, ctx):
        # A target's own context leaves out the headers of `implementation_deps`.
        headers = [
            each[CcInfo].compilation_context.headers
            for each in [target] + _dependencies(ctx, "implementation_deps")
            if CcInfo in each
        ]
        for source, compilation in _compilations(target, ctx).items():
            inputs.append(depset([source], transitive = [compilation.inputs] + headers))
            summaries.append(_summarise(ctx, source, compilation, inputs[-1]))

    below = [each for name in _DEPENDENCY_ATTRS for each in _dependencies(ctx, name)]
    info = gather(below, summaries, inputs)
    reports = []
    if info.summaries:
        reports.append(ctx.actions.declare_file(ctx.label.name + ".logtidy.txt"))
        merge(ctx, info, reports[0])
    return [info, OutputGroupInfo(logtidy_report = reports)]

logtidy_aspect = aspect(
    doc = "Summarises the C and C++ sources of a target and of its dependencies.",
    implementation = _logtidy_aspect_impl,
    attr_aspects = _DEPENDENCY_ATTRS,
    attrs = FLAG_ATTRS | {"_config": attr.label(default = "//:config", allow_single_file = True)},
)
