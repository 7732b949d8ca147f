//! Describes the messages in Markdown, from the types in the core's source.
//!
//! Tracing `Deserialize` would miss the comments, and stops at types that check their values.

use std::collections::HashMap;
use std::fmt::Write;
use std::fs;
use std::path::Path;

use quote::ToTokens;
use syn::{Attribute, Expr, Fields, ImplItem, Item, PathArguments, Type};

const SOURCE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../core/src");

/// What the module in this file of the core's `src` says of itself, after its title.
pub fn introduction(path: &str) -> String {
    let comment = comment(&parse(&Path::new(SOURCE).join(path)).attrs);
    comment.split_once("\n\n").map(|(_, rest)| format!("\n{rest}\n")).unwrap_or_default()
}

/// The items of one game, or those that all games share.
#[derive(Default)]
pub struct Scope {
    items: HashMap<String, Item>,
    /// By `NAME` or `Type::NAME`.
    constants: HashMap<String, Expr>,
    /// The types that its `impl Game` names.
    in_play: Vec<(String, Type)>,
}

impl Scope {
    /// Reads these files and folders of the core's `src`.
    pub fn read(paths: &[&str]) -> Self {
        let mut scope = Self::default();
        let mut pending: Vec<_> = paths.iter().map(|path| Path::new(SOURCE).join(path)).collect();
        while let Some(path) = pending.pop() {
            if path.is_dir() {
                pending.extend(fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path()));
                pending.retain(|path| path.file_stem().is_some_and(|name| name != "play"));
                pending.sort();
            } else if path.is_file() && path.extension().is_some_and(|it| it == "rs") {
                parse(&path).items.into_iter().for_each(|item| scope.add(item));
            }
        }
        scope
    }

    /// Adds the items of a game in play, which hide any of the same name.
    pub fn with_play(mut self, module: &str) -> Self {
        let play = Self::read(&[&format!("{module}/play"), &format!("{module}/play.rs")]);
        self.items.extend(play.items);
        self.constants.extend(play.constants);
        Self { in_play: play.in_play, ..self }
    }

    fn add(&mut self, item: Item) {
        let name = match &item {
            Item::Struct(item) if is_sent(&item.attrs) => item.ident.to_string(),
            Item::Enum(item) if is_sent(&item.attrs) => item.ident.to_string(),
            Item::Type(alias)
                if ["Batch<", "::Vec<"].iter().any(|it| text(&alias.ty).contains(it)) =>
            {
                alias.ident.to_string()
            }
            Item::Macro(call) if ["numbered", "requests"].contains(&&*text(&call.mac.path)) => {
                return self.add(call.mac.parse_body_with(super::numbered::parse).unwrap().into());
            }
            Item::Const(constant) => {
                self.constants.insert(constant.ident.to_string(), (*constant.expr).clone());
                return;
            }
            Item::Impl(block) => {
                for member in &block.items {
                    if let ImplItem::Const(constant) = member {
                        let name = format!("{}::{}", text(&block.self_ty), constant.ident);
                        self.constants.insert(name, constant.expr.clone());
                    } else if let (ImplItem::Type(alias), Some((_, name, _))) =
                        (member, &block.trait_)
                        && text(name).ends_with("Game")
                    {
                        self.in_play.push((alias.ident.to_string(), alias.ty.clone()));
                    }
                }
                return;
            }
            _ => return,
        };
        assert!(self.items.insert(name.clone(), item).is_none(), "two types are called {name}");
    }

    /// The numbers of an enum's variants.
    pub fn variants(&self, name: &str) -> Vec<u8> {
        let Item::Enum(item) = &self.items[name] else { panic!("{name} is no enum") };
        numbers(item).collect()
    }

    /// Describes `roots`, and the types of this scope that they hold.
    pub fn describe(&self, roots: &[&str], shared: &Self) -> String {
        let wanted = roots.iter().map(ToString::to_string).collect();
        Writer { scope: self, shared, wanted, current: 0, out: String::new() }.finish()
    }

    /// Describes the types of a game in play.
    pub fn describe_play(&self, shared: &Self) -> String {
        let mut writer =
            Writer { scope: self, shared, wanted: Vec::new(), current: 0, out: String::new() };
        for (name, ty) in &self.in_play {
            let layout = writer.layout(ty);
            if layout != *name {
                writer.heading(&format!("{name} = {layout}"), &[]);
            }
        }
        writer.finish()
    }
}

struct Writer<'a> {
    scope: &'a Scope,
    shared: &'a Scope,
    wanted: Vec<String>,
    /// The place in `wanted` of the type that is being described.
    current: usize,
    out: String,
}

impl Writer<'_> {
    fn finish(mut self) -> String {
        while let Some(name) = self.wanted.get(self.current) {
            self.item(&name.clone());
            self.current += 1;
        }
        self.out
    }

    fn item(&mut self, name: &str) {
        match &self.scope.items[name] {
            Item::Type(alias) => {
                let layout = self.layout(&alias.ty);
                self.heading(&format!("{name} = {layout}"), &alias.attrs);
            }
            Item::Struct(item) => {
                let mut fields = item.fields.clone();
                match sent_as(&item.attrs) {
                    Some(Type::Tuple(parts)) if parts.elems.len() == fields.len() => {
                        fields
                            .iter_mut()
                            .zip(parts.elems)
                            .for_each(|(field, part)| field.ty = part);
                    }
                    Some(proxy) => fields = Fields::Unnamed(syn::parse_quote!((#proxy))),
                    None => {}
                }
                let signature = self.signature(name, &fields);
                self.heading(&signature, &item.attrs);
                self.field_notes("\n", "", &fields);
            }
            Item::Enum(item) => {
                assert!(sent_as(&item.attrs).is_none());
                self.heading(name, &item.attrs);
                self.out.push('\n');
                for (number, variant) in numbers(item).zip(&item.variants) {
                    let signature = self.signature(&variant.ident.to_string(), &variant.fields);
                    writeln!(self.out, "- {number} `{signature}` {}", prose(&variant.attrs))
                        .unwrap();
                    self.field_notes("", "  ", &variant.fields);
                }
            }
            _ => unreachable!(),
        }
    }

    fn heading(&mut self, signature: &str, attributes: &[Attribute]) {
        let heading = format!("**`{signature}`** {}", prose(attributes));
        writeln!(self.out, "\n{}", heading.trim_end()).unwrap();
    }

    fn signature(&mut self, name: &str, fields: &Fields) -> String {
        let field = |field: &syn::Field| {
            assert!(sent_as(&field.attrs).is_none());
            let label = field.ident.as_ref().map(|name| format!("{name}: "));
            label.unwrap_or_default() + &self.layout(&field.ty)
        };
        let fields: Vec<_> = fields.iter().map(field).collect();
        if fields.is_empty() { name.into() } else { format!("{name}({})", fields.join(", ")) }
    }

    fn field_notes(&mut self, mut opening: &str, indent: &str, fields: &Fields) {
        for field in fields {
            let note = prose(&field.attrs);
            if let Some(name) = field.ident.as_ref().filter(|_| !note.is_empty()) {
                let opening = std::mem::take(&mut opening);
                writeln!(self.out, "{opening}{indent}- `{name}` {note}").unwrap();
            }
        }
    }

    fn layout(&mut self, ty: &Type) -> String {
        let path = match ty {
            Type::Array(array) => {
                return format!("[{}; {}]", self.layout(&array.elem), self.value(&array.len));
            }
            Type::Tuple(tuple) => {
                let parts: Vec<_> = tuple.elems.iter().map(|part| self.layout(part)).collect();
                return format!("({})", parts.join(", "));
            }
            Type::Path(path) => &path.path,
            _ => panic!("no layout is known for {}", text(ty)),
        };
        let segment = path.segments.last().unwrap();
        let arguments = match &segment.arguments {
            PathArguments::AngleBracketed(list) => list.args.iter().collect(),
            _ => Vec::new(),
        };

        match (segment.ident.to_string().as_str(), &arguments[..]) {
            ("Option", [inner]) => format!("Option<{}>", self.layout(&reparse(inner))),
            ("String", [bound, ..]) => format!("Text<{}>", self.value(&reparse(bound))),
            ("Batch" | "Vec", [item, bound, ..]) => {
                format!("List<{}, {}>", self.layout(&reparse(item)), self.value(&reparse(bound)))
            }
            ("PerCard", [item]) => {
                let Item::Type(alias) = &self.scope.items[&segment.ident.to_string()] else {
                    unreachable!()
                };
                self.layout(&alias.ty).replace("<T,", &format!("<{},", self.layout(&reparse(item))))
            }
            ("NonZeroU8", []) => "u8".into(),
            (name, _) => {
                let is_here = path.segments.len() == 1 && self.scope.items.contains_key(name);
                if is_here && !self.wanted.iter().any(|wanted| wanted == name) {
                    self.wanted.push(name.into());
                }
                text(path)
            }
        }
    }

    fn value(&self, expression: &Expr) -> u64 {
        match expression {
            Expr::Lit(_) => text(expression).replace('_', "").parse().unwrap(),
            Expr::Block(block) => self.value(&reparse(&block.block.stmts[0])),
            Expr::MethodCall(call) if call.method == "div_ceil" => {
                self.value(&call.receiver).div_ceil(self.value(&call.args[0]))
            }
            Expr::Paren(inner) => self.value(&inner.expr),
            Expr::Cast(cast) => self.value(&cast.expr),
            Expr::Binary(sum) if text(&sum.op) == "+" => {
                self.value(&sum.left) + self.value(&sum.right)
            }
            Expr::Binary(product) if text(&product.op) == "*" => {
                self.value(&product.left) * self.value(&product.right)
            }
            _ => {
                let name = text(expression).replace("Self", &self.wanted[self.current]);
                let found = self.scope.constants.get(&name).or(self.shared.constants.get(&name));
                self.value(found.unwrap_or_else(|| panic!("no value is known for {name}")))
            }
        }
    }
}

fn numbers(item: &syn::ItemEnum) -> impl Iterator<Item = u8> {
    (0..).zip(&item.variants).map(|(position, variant)| {
        variant.discriminant.as_ref().map_or(position, |(_, number)| text(number).parse().unwrap())
    })
}

fn parse(path: &Path) -> syn::File {
    syn::parse_file(&fs::read_to_string(path).unwrap()).unwrap()
}

pub fn text(tokens: &impl ToTokens) -> String {
    tokens.to_token_stream().to_string().replace(' ', "")
}

fn reparse<T: syn::parse::Parse>(tokens: &impl ToTokens) -> T {
    syn::parse2(tokens.to_token_stream()).unwrap()
}

fn is_sent(attributes: &[Attribute]) -> bool {
    let derives = attributes.iter().filter(|attribute| attribute.path().is_ident("derive"));
    derives.map(text).any(|derive| derive.contains("Serialize"))
}

/// The type that `#[serde(into)]` names. Panics at any other setting that changes the layout.
fn sent_as(attributes: &[Attribute]) -> Option<Type> {
    let mut proxy = None;
    for attribute in attributes.iter().filter(|attribute| attribute.path().is_ident("serde")) {
        let setting = |setting: syn::meta::ParseNestedMeta<'_>| {
            match text(&setting.path).as_str() {
                "transparent" => {}
                "into" => proxy = Some(setting.value()?.parse::<syn::LitStr>()?.parse()?),
                "from" | "try_from" | "rename" => {
                    drop(setting.value()?.parse::<syn::LitStr>()?);
                }
                other => panic!("no layout is known for serde's {other}"),
            }
            Ok(())
        };
        attribute.parse_nested_meta(setting).unwrap();
    }
    proxy
}

/// A doc comment on one line.
fn prose(attributes: &[Attribute]) -> String {
    comment(attributes).split_whitespace().collect::<Vec<_>>().join(" ")
}

/// A doc comment up to its example, without links.
fn comment(attributes: &[Attribute]) -> String {
    let line = |attribute: &Attribute| {
        let setting = attribute.meta.require_name_value().ok()?;
        setting.path.is_ident("doc").then(|| reparse::<syn::LitStr>(&setting.value).value())
    };
    let lines = attributes.iter().filter_map(line);
    let comment: String = lines.map(|line| line.trim().to_owned() + "\n").collect();
    let mut rest = comment.split("```").next().unwrap();
    let mut plain = String::new();
    while let Some((before, link)) = rest.split_once("[`") {
        let (label, after) = link.split_once("`]").unwrap();
        write!(plain, "{before}`{}`", label.trim_start_matches("Self::")).unwrap();
        rest = after.strip_prefix('(').map_or(after, |target| target.split_once(')').unwrap().1);
    }
    let plain = plain + rest;
    plain.split("The [module](super)").next().unwrap().trim().into()
}
