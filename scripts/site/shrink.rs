//! Takes out what a browser has no use for. It goes line by line, so it needs no parser.

use crate::unused::is_in_name;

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

/// What `script` gave, without the spaces, line breaks and comments that are left between tokens.
pub fn spaces(code: &str) -> String {
    let mut tight = String::new();
    for line in code.lines() {
        push_tokens(&mut tight, line);
        // Any other line break may stand for a semicolon.
        if !tight.ends_with([';', '{', ',', '(', '[', '\n']) {
            tight.push('\n');
        }
    }
    tight
}

fn push_tokens(tight: &mut String, line: &str) {
    let mut rest = line;
    let mut is_after_space = false;
    while let Some(first) = rest.chars().next().filter(|_| !rest.starts_with("//")) {
        let comment = rest.strip_prefix("/*").and_then(|comment| comment.split_once("*/"));
        if first == ' ' || comment.is_some() {
            rest = comment.map_or(&rest[1..], |(_, later)| later);
            is_after_space = true;
            continue;
        }
        let last = tight.chars().next_back().unwrap_or('\n');
        let would_join =
            is_in_name(last) && is_in_name(first) || last == first && "+-".contains(last);
        if std::mem::take(&mut is_after_space) && would_join {
            tight.push(' ');
        }
        let length = match first {
            '"' | '\'' => string_length(rest),
            // A template can nest, and a slash may begin a pattern, so the rest stays as it is.
            '`' | '/' => rest.len(),
            _ => first.len_utf8(),
        };
        *tight += &rest[..length];
        if matches!(first, '`' | '/') && rest.contains("//") {
            tight.push('\n');
        }
        rest = &rest[length..];
    }
}

/// The bytes of the string that `code` begins with, quotes included.
fn string_length(code: &str) -> usize {
    let bytes = code.as_bytes();
    let mut end = 1;
    while end < bytes.len() && bytes[end] != bytes[0] {
        end += if bytes[end] == b'\\' { 2 } else { 1 };
    }
    bytes.len().min(end + 1)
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
    fn spaces_go_unless_they_mean_something() {
        let code =
            "let a = b - -c, /* why */ d = 'e \\' f'; // why\ng = h\ni(/ j/, `k ${l}`); // m;\nn\n";
        assert_eq!(spaces(code), "let a=b- -c,d='e \\' f';g=h\ni(/ j/, `k ${l}`); // m;\nn\n");
    }

    #[test]
    fn a_string_that_spans_lines_is_refused() {
        assert!(script("a = `one\n  two`;").is_err());
        assert!(script("a = 'one\\\n  two';").is_err());
    }
}
