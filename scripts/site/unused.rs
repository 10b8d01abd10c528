//! Takes out of a crate's script what the game never calls. It goes by indentation, which a pinned
//! crate's does not change, so it needs no parser.

/// `source` without the imports that are not `wanted`, and then without the top-level functions
/// and constants that neither it nor `users` names.
pub fn remove(source: &str, wanted: impl Fn(&str) -> bool, users: &str) -> String {
    let mut code = without(source, |line| import(line).is_some_and(|name| !wanted(name)));
    loop {
        let is_named_once = |name| mentions(&code, name) + mentions(users, name) == 1;
        let shorter = without(&code, |line| declaration(line).is_some_and(is_named_once));
        if shorter.len() == code.len() {
            return code;
        }
        code = shorter;
    }
}

/// How often `name` stands in `code` as a whole word, comment lines and double-quoted strings aside.
fn mentions(code: &str, name: &str) -> usize {
    let lines = code.lines().filter(|line| !line.trim_start().starts_with("//"));
    let unquoted = lines.flat_map(|line| line.split('"').step_by(2));
    let words = unquoted.flat_map(|text| text.split(|letter| !is_in_name(letter)));
    words.filter(|word| *word == name).count()
}

pub fn is_in_name(letter: char) -> bool {
    letter.is_alphanumeric() || matches!(letter, '_' | '$')
}

/// The import that begins on this line, in the style of gl.js or of a plugin.
fn import(line: &str) -> Option<&str> {
    let member = line.strip_prefix("        ").and_then(|rest| rest.split_once(": function"));
    let assigned =
        line.strip_prefix("    importObject.env.").and_then(|rest| rest.split_once(" = "));
    member.or(assigned).map(|(name, _)| name).filter(|name| name.chars().all(is_in_name))
}

fn declaration(line: &str) -> Option<&str> {
    let rest = line.strip_prefix("function ").or(line.strip_prefix("const "))?;
    rest.split(|letter| !is_in_name(letter)).next()
}

/// Drops each line that `is_unused`, with the block that it opens.
fn without<'a>(source: &'a str, is_unused: impl Fn(&'a str) -> bool) -> String {
    let mut kept = String::new();
    let mut lines = source.lines();
    while let Some(line) = lines.next() {
        if !is_unused(line) {
            kept += line;
            kept.push('\n');
        } else if line.matches('{').count() > line.matches('}').count() {
            let closing = format!("{}}}", &line[..line.len() - line.trim_start().len()]);
            lines.find(|line| line.starts_with(&closing));
        }
    }
    kept
}

#[cfg(test)]
mod tests {
    use super::*;

    const SOURCE: &str = "const STEP = 1;
function walk() {
    return STEP;
}
function wave() { }
var importObject = {
    env: {
        go: function () {
            if (walk()) {
            }
        },
        stay: function () { },
    }
};
";

    #[test]
    fn an_unwanted_import_goes_with_all_that_only_it_used() {
        let rest = "var importObject = {\n    env: {\n        stay: function () { },\n    }\n};\n";
        assert_eq!(remove(SOURCE, |name| name == "stay", "walker()"), rest);
    }

    #[test]
    fn what_an_import_or_another_script_uses_stays() {
        assert_eq!(remove(SOURCE, |_| true, "wave()"), SOURCE);
    }
}
