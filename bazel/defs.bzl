"""logtidy for Bazel. docs/bazel.md is the manual."""

load(":aspect.bzl", "FLAG_ATTRS", "gather", "merge", _logtidy_aspect = "logtidy_aspect")

logtidy_aspect = _logtidy_aspect

_EXTENSIONS = {"text": "txt", "json": "json", "sarif": "sarif", "github": "github"}

_ATTRS = FLAG_ATTRS | {
    "targets": attr.label_list(
        doc = "What to analyse as one program, with its dependencies.",
        aspects = [logtidy_aspect],
        mandatory = True,
    ),
    "format": attr.string(doc = "As --format.", default = "text", values = _EXTENSIONS.keys()),
    "confidence": attr.string(doc = "As --confidence.", values = ["", "high", "low"]),
    "baseline": attr.label(doc = "As --baseline.", allow_single_file = True),
    "exclude": attr.string_list(doc = "Globs of files in which nothing is reported."),
}

def _merge_targets(ctx):
    info = gather(ctx.attr.targets)
    if not info.summaries:
        fail("there is no C or C++ source to analyse", attr = "targets")
    options = ["--format=" + ctx.attr.format] + ["--exclude=" + glob for glob in ctx.attr.exclude]
    if ctx.attr.confidence:
        options.append("--confidence=" + ctx.attr.confidence)
    if ctx.file.baseline:
        options.append("--baseline=" + ctx.file.baseline.path)
    report = ctx.actions.declare_file(ctx.label.name + "." + _EXTENSIONS[ctx.attr.format])
    merged = merge(ctx, info, report, options, ctx.files.baseline)

    # A merge by hand reads generated files, which Bazel leaves in its cache unless asked.
    by_hand = depset([merged.listing], transitive = [info.summaries, info.inputs])
    return merged, OutputGroupInfo(logtidy_summaries = by_hand)

def _logtidy_report_impl(ctx):
    merged, groups = _merge_targets(ctx)
    return [DefaultInfo(files = depset([merged.report, merged.log])), groups]

logtidy_report = rule(
    doc = "Writes one report for several targets. Findings do not fail the build.",
    implementation = _logtidy_report_impl,
    attrs = _ATTRS,
)

def _quoted(file):
    return "'" + file.short_path.replace("'", "'\\''") + "'"

def _logtidy_test_impl(ctx):
    merged, groups = _merge_targets(ctx)
    script = ctx.actions.declare_file(ctx.label.name + ".sh")
    ctx.actions.write(script, is_executable = True, content = "\n".join([
        "#!/bin/sh",
        "cat -- {} {}".format(_quoted(merged.report), _quoted(merged.log)),
        'test "$(cat -- {})" = 0\n'.format(_quoted(merged.status)),
    ]))
    runfiles = ctx.runfiles([merged.report, merged.log, merged.status])
    return [DefaultInfo(executable = script, runfiles = runfiles), groups]

logtidy_test = rule(
    doc = "Prints the report for several targets, and fails if it has a finding.",
    implementation = _logtidy_test_impl,
    attrs = _ATTRS,
    test = True,
)
