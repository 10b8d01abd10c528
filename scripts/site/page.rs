//! Turns `index.html` into a page that needs no file but the wasm.

use std::collections::HashSet;

use crate::project::Project;
use crate::{modules, read_text, shrink, trim, unused};

/// The page for a wasm with these `imports`, with its `{{placeholders}}` still to fill.
pub fn assemble(project: &Project, imports: &HashSet<&str>) -> Result<String, String> {
    let template = read_text(&project.root.join("index.html"))?;
    let sources = template.lines().filter_map(|line| Some(script_tag(line.trim())?.1));
    let scripts = sources.map(|source| Ok((source, read_script(project, source)?)));
    let scripts: Vec<(&str, String)> = scripts.collect::<Result<_, String>>()?;

    let page = inline_scripts(&template, |source| {
        let (own, others): (Vec<_>, Vec<_>) = scripts.iter().partition(|it| it.0 == source);
        let Some((name, _)) = in_crate(source) else { return Ok(shrink::spaces(&own[0].1)) };
        let others: String = others.iter().map(|(_, code)| code.as_str()).collect();
        let wanted = |import: &str| imports.contains(import) && !has_method(&others, import);
        let code = shrink::script(&unused::remove(&own[0].1, wanted, &others))?;
        Ok(format!("/* From {} */\n{}", project.package(name)?.credit(), shrink::spaces(&code)))
    })?;
    match missing_export(&page) {
        Some(name) => Err(format!("the page uses the wasm's {name}: add it to trim::EXPORTS")),
        None => Ok(page),
    }
}

/// The name and path in a `src` of the form `crate:NAME/PATH`.
fn in_crate(source: &str) -> Option<(&str, &str)> {
    source.strip_prefix("crate:")?.split_once('/')
}

/// The code that a `src` names: a file in a dependency, or a module of the project's.
fn read_script(project: &Project, source: &str) -> Result<String, String> {
    match in_crate(source) {
        Some((name, path)) => read_text(&project.package(name)?.file(path)),
        None => {
            modules::flatten(&project.root.join(source), &|path| shrink::script(&read_text(path)?))
        }
    }
}

/// Whether the project's own code supplies an import in a crate's stead.
fn has_method(code: &str, name: &str) -> bool {
    code.lines().any(|line| line.strip_prefix(name).is_some_and(|it| it.starts_with(['(', ':'])))
}

fn missing_export(page: &str) -> Option<&str> {
    let uses = page.split("wasm_exports.").skip(1);
    let mut names = uses.filter_map(|rest| rest.split(|c| !unused::is_in_name(c)).next());
    names.find(|name| !trim::EXPORTS.contains(name))
}

/// Each script tag and each comment of the template has a line to itself.
fn inline_scripts(
    template: &str,
    script: impl Fn(&str) -> Result<String, String>,
) -> Result<String, String> {
    let mut page = String::new();
    for line in template.lines().map(str::trim) {
        if let Some((opening, source)) = script_tag(line) {
            let code = script(source).map_err(|cause| format!("{source}: {cause}"))?;
            if code.to_lowercase().contains("</script") {
                return Err(format!("{source}: \"</script\" would end the inlined script early"));
            }
            page += &format!("{opening}>\n{code}</script>\n");
        } else if !(line.is_empty() || line.starts_with("<!--") && line.ends_with("-->")) {
            page += &format!("{line}\n");
        }
    }
    Ok(page)
}

/// The tag up to its `src`, which comes last, and the value of that.
fn script_tag(line: &str) -> Option<(&str, &str)> {
    line.strip_suffix("\"></script>")?.split_once(" src=\"")
}

#[cfg(test)]
mod tests {
    use super::*;

    const TEMPLATE: &str =
        "  <p>\n\n  <!-- why -->\n  <script type=\"module\" src=\"a.js\"></script>\n";

    #[test]
    fn a_script_takes_the_place_of_its_source() {
        let page = inline_scripts(TEMPLATE, |source| Ok(format!("run('{source}');\n")));
        assert_eq!(page.unwrap(), "<p>\n<script type=\"module\">\nrun('a.js');\n</script>\n");
    }

    #[test]
    fn an_export_that_was_trimmed_away_is_noticed() {
        assert_eq!(missing_export("wasm_exports.main();wasm_exports.touch(1)"), Some("touch"));
        assert_eq!(missing_export("wasm_exports.main()"), None);
    }

    #[test]
    fn a_script_that_would_close_its_own_tag_is_refused() {
        assert!(inline_scripts(TEMPLATE, |_| Ok("'</SCRIPT>'".to_owned())).is_err());
    }
}
