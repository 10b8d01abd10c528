//! Flattens JavaScript modules into one. They then share a scope, so their top-level names must
//! differ, and an import is one line that renames nothing.

use std::path::{Path, PathBuf};

type Reader<'a> = &'a dyn Fn(&Path) -> Result<String, String>;

/// The module at `entry`, with each module that it needs once and ahead of its first user.
pub fn flatten(entry: &Path, read: Reader) -> Result<String, String> {
    module_after_its_imports(entry, read, &mut Vec::new())
}

fn module_after_its_imports(
    path: &Path,
    read: Reader,
    seen: &mut Vec<PathBuf>,
) -> Result<String, String> {
    if seen.iter().any(|known| known == path) {
        return Ok(String::new());
    }
    seen.push(path.to_owned());
    let (mut imported, mut own) = (String::new(), String::new());
    for line in read(path)?.lines() {
        if line.starts_with("import ") {
            let name = imported_file(line).ok_or_else(|| {
                format!("an import must read import {{ a, b }} from \"./file.js\"; not: {line}")
            })?;
            imported += &module_after_its_imports(&path.with_file_name(name), read, seen)?;
        } else {
            own += line.strip_prefix("export ").unwrap_or(line);
            own.push('\n');
        }
    }
    Ok(imported + &own)
}

fn imported_file(line: &str) -> Option<&str> {
    let (names, file) = line.strip_prefix("import {")?.split_once("} from \"./")?;
    file.strip_suffix("\";").filter(|_| !names.contains(" as "))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn flatten_main(main: &str) -> Result<String, String> {
        flatten(Path::new("page/main.js"), &|path| {
            Ok(match path.file_name().and_then(|name| name.to_str()) {
                Some("a.js") => "import { b } from \"./b.js\";\nexport const a = b;".to_owned(),
                Some("b.js") => "export const b = 1;".to_owned(),
                _ => main.to_owned(),
            })
        })
    }

    #[test]
    fn each_module_comes_once_and_before_its_users() {
        let main = "import { a } from \"./a.js\";\nimport { b } from \"./b.js\";\nrun(a, b);";
        assert_eq!(flatten_main(main).unwrap(), "const b = 1;\nconst a = b;\nrun(a, b);\n");
    }

    #[test]
    fn an_import_that_one_scope_cannot_stand_in_for_is_refused() {
        for import in [
            "import { a as c } from \"./a.js\";",
            "import * as a from \"./a.js\";",
            "import { a } from \"package\";",
            "import {\na } from \"./a.js\";",
        ] {
            assert!(flatten_main(import).is_err(), "{import}");
        }
    }
}
