//! Reads the body of the core's `numbered!` and `requests!` as an ordinary enum.

use syn::parse::{Parse, ParseStream};
use syn::{Arm, Attribute, Field, Ident, ItemEnum, LitInt, Token, Type, Variant, Visibility};
use syn::{braced, parenthesized, parse_quote, token};

pub fn parse(input: ParseStream<'_>) -> syn::Result<ItemEnum> {
    let attributes = Attribute::parse_outer(input)?;
    let (_, _, name): (Visibility, Token![enum], Ident) =
        (input.parse()?, input.parse()?, input.parse()?);
    let body;
    braced!(body in input);
    let mut variants = Vec::new();
    while !body.is_empty() {
        variants.push(variant(&body)?);
    }
    Ok(parse_quote!(#(#attributes)* #[derive(Serialize)] enum #name { #(#variants),* }))
}

/// A request's comment gains the names of its replies.
fn variant(input: ParseStream<'_>) -> syn::Result<Variant> {
    let (mut attributes, name) = (Attribute::parse_outer(input)?, Ident::parse(input)?);
    let mut fields = Vec::new();
    let list;
    if input.peek(token::Paren) {
        parenthesized!(list in input);
        fields.extend(list.parse_terminated(Field::parse_named, Token![,])?);
    } else if input.peek(token::Brace) {
        braced!(list in input);
        fields.extend(list.parse_terminated(Field::parse_named, Token![,])?);
    }
    let (_, number): (Token![=], LitInt) = (input.parse()?, input.parse()?);
    if input.parse::<Option<Token![,]>>()?.is_none() {
        let (_, _): (Token![->], Type) = (input.parse()?, input.parse()?);
        let note = format!("Answered by {}.", replies(input)?.join(" or "));
        attributes.push(parse_quote!(#[doc = #note]));
    }
    Ok(parse_quote!(#(#attributes)* #name { #(#fields),* } = #number))
}

fn replies(input: ParseStream<'_>) -> syn::Result<Vec<String>> {
    let arms;
    braced!(arms in input);
    let mut names = Vec::new();
    while !arms.is_empty() {
        for path in super::schema::text(&Arm::parse(&arms)?.pat).split("Reply::").skip(1) {
            let name: String = path.chars().take_while(char::is_ascii_alphanumeric).collect();
            names.push(format!("`Reply::{name}`"));
        }
    }
    Ok(names)
}
