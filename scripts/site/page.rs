//! Turns `index.html` into a page that needs no file but the wasm.

use crate::project::Project;
use crate::{modules, read_text, shrink};

/// The page, with its `{{placeholders}}` still to fill.
pub fn assemble(project: &Project) -> Result<String, String> {
    let template = read_text(&project.root.join("index.html"))?;
    inline_scripts(&template, |source| script(project, source))
}

/// The code that a `src` names: `crate:NAME/PATH` in a dependency, or a module of the project's.
fn script(project: &Project, source: &str) -> Result<String, String> {
    match source.strip_prefix("crate:").and_then(|rest| rest.split_once('/')) {
        Some((name, path)) => {
            let package = project.package(name)?;
            let code = shrink::script(&read_text(&package.file(path))?)?;
            Ok(format!("/* From {} */\n{code}", package.credit()))
        }
        None => {
            modules::flatten(&project.root.join(source), &|path| shrink::script(&read_text(path)?))
        }
    }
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
    fn a_script_that_would_close_its_own_tag_is_refused() {
        assert!(inline_scripts(TEMPLATE, |_| Ok("'</SCRIPT>'".to_owned())).is_err());
    }
}
