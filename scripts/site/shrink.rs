//! Takes out what a browser has no use for. It goes by whole lines, so it needs no parser.

/// The script without its indentation, its blank lines and the comments that begin a line.
pub fn script(source: &str) -> Result<String, String> {
    let mut code = String::new();
    let mut rest = source.trim_start();
    while !rest.is_empty() {
        if rest.starts_with("/*") {
            rest = rest.split_once("*/").ok_or("a comment never ends")?.1.trim_start();
            continue;
        }
        let (line, later) = rest.split_once('\n').unwrap_or((rest, ""));
        rest = later.trim_start();
        let line = line.trim_end();
        if line.starts_with("//") {
            continue;
        }
        if line.matches('`').count() % 2 == 1 || line.ends_with('\\') {
            return Err(format!("a string that spans lines would lose its spaces: {line}"));
        }
        code += line;
        code.push('\n');
    }
    Ok(code)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn comments_and_indentation_go_but_code_beside_them_stays() {
        let source =
            "// why\r\n/**\n * Docs.\n */\nif (a) {\r\n\n  /** @type {B} */ (b).c = '//';\n}";
        assert_eq!(script(source).unwrap(), "if (a) {\n(b).c = '//';\n}\n");
    }

    #[test]
    fn a_string_that_spans_lines_is_refused() {
        assert!(script("a = `one\n  two`;").is_err());
        assert!(script("a = 'one\\\n  two';").is_err());
    }
}
