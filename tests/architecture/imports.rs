//! Which file imports which, with re-exports followed to where a thing is defined.

use std::collections::{BTreeMap, BTreeSet};

use syn::visit::{self, Visit};

use super::Source;

type Module = Vec<String>;
pub type Edges = BTreeSet<(Module, Module)>;

#[derive(Default)]
struct Names {
    /// Each name that `use` brings in, with its path.
    imported: BTreeMap<String, Vec<String>>,
    paths: Vec<Vec<String>>,
}

impl Names {
    fn add(&mut self, mut path: Vec<String>, tree: &syn::UseTree) {
        let (name, alias) = match tree {
            syn::UseTree::Path(step) => {
                return self.add([path, vec![step.ident.to_string()]].concat(), &step.tree);
            }
            syn::UseTree::Group(group) => {
                return group.items.iter().for_each(|item| self.add(path.clone(), item));
            }
            syn::UseTree::Glob(_) => return self.paths.push(path),
            syn::UseTree::Name(it) => (&it.ident, None),
            syn::UseTree::Rename(it) => (&it.ident, Some(it.rename.to_string())),
        };
        path.extend((name != "self").then(|| name.to_string()));
        self.imported.insert(alias.unwrap_or(path.last().unwrap().clone()), path.clone());
        self.paths.push(path);
    }
}

impl Visit<'_> for Names {
    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        self.add(Vec::new(), &item.tree);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        if path.segments.len() > 1 {
            self.paths.push(path.segments.iter().map(|step| step.ident.to_string()).collect());
        }
        visit::visit_path(self, path);
    }

    fn visit_item_mod(&mut self, item: &syn::ItemMod) {
        if item.ident != "tests" {
            visit::visit_item_mod(self, item);
        }
    }

    fn visit_visibility(&mut self, _: &syn::Visibility) {}
}

struct Crate(BTreeMap<Module, Names>);

impl Crate {
    fn has(&self, module: &[String]) -> bool {
        self.0.keys().any(|known| known.starts_with(module))
    }

    /// The module that defines what `path` names in `from`.
    fn owner(&self, from: &[String], path: &[String]) -> Module {
        let Some((first, rest)) = path.split_first() else { return from.to_vec() };
        let child = [from, std::slice::from_ref(first)].concat();
        match (first.as_str(), self.0.get(from).and_then(|names| names.imported.get(first))) {
            ("crate", _) => self.owner(&[], rest),
            ("super", _) => self.owner(&from[..from.len() - 1], rest),
            _ if self.has(&child) => self.owner(&child, rest),
            (_, Some(import)) if import[0] != *first => self.owner(from, &[import, rest].concat()),
            _ => from.to_vec(),
        }
    }
}

pub fn edges(sources: &[Source]) -> Edges {
    let read = |source: &Source| {
        let steps = source
            .path
            .trim_end_matches(".rs")
            .split('/')
            .filter(|step| !["mod", "lib"].contains(step));
        let mut names = Names::default();
        names.visit_file(&syn::parse_file(&source.code).expect(&source.path));
        (steps.map(str::to_owned).collect(), names)
    };
    let whole = Crate(sources.iter().map(read).collect());
    let imports = whole.0.iter().flat_map(|(from, names)| {
        names.paths.iter().map(|path| (from.clone(), whole.owner(from, path)))
    });
    imports.filter(|(from, to)| from != to).collect()
}

/// Each set of neighbours, files or folders, that import each other. A folder's own `mod.rs` is
/// one of its files.
pub fn circles(edges: &Edges) -> Vec<String> {
    let mut reached = BTreeMap::<String, BTreeSet<String>>::new();
    for (from, to) in edges {
        let shared = from.iter().zip(to).take_while(|(a, b)| a == b).count();
        let name = |module: &Module| {
            [&module[..shared], &[module.get(shared).cloned().unwrap_or("mod".into())]]
                .concat()
                .join("/")
        };
        reached.entry(name(from)).or_default().insert(name(to));
    }
    for via in Vec::from_iter(reached.keys().cloned()) {
        let onward = reached[&via].clone();
        reached
            .values_mut()
            .filter(|set| set.contains(&via))
            .for_each(|set| set.extend(onward.clone()));
    }
    let circle = |(name, set): (&String, &BTreeSet<String>)| {
        let members =
            set.iter().filter(|other| reached.get(*other).is_some_and(|back| back.contains(name)));
        Vec::from_iter(members.cloned()).join(" ")
    };
    BTreeSet::from_iter(reached.iter().map(circle).filter(|circle| !circle.is_empty()))
        .into_iter()
        .collect()
}
