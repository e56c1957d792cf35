//! Identifier renaming for Java. Every class outside an allow-list gets a prefix, so the program
//! can use only the harmless part of the library, and the stubs in `Stubs.java`. Every class of the
//! library starts with a capital letter, so the list holds only such names.

use std::collections::HashSet;
use std::sync::LazyLock;

use regex_lite::Regex;

use super::tokens::{NULL_DEVICE, PREFIX, Token, tokens, words};

static NAMES: LazyLock<HashSet<&str>> = LazyLock::new(|| words(include_str!("java_names.txt")));

/// The methods by which the allowed classes lead to others: reflection, native code and real files.
const FORBIDDEN_METHODS: &str = "forName loadClass newInstance invoke invokeExact invokeWithArguments load \
    loadLibrary getLogger getResource getSystemResource getResources getSystemResources \
    getProtectionDomain createTempFile listRoots";

/// The stubs are in the source's own package, so their names need neither an import nor a package.
static QUALIFIED_STUB: LazyLock<Regex> = LazyLock::new(|| {
    let class = r"java\.(?:io|lang)\.(File|FileWriter|FileOutputStream|PrintWriter|PrintStream|Runtime|Process|ProcessBuilder)";
    Regex::new(&format!(r"\bimport[ \t]+{class}[ \t]*;|\b{class}\b")).expect("the pattern is valid")
});

/// Escapes that the compiler reads as a quote, a backslash or a line end, even within a string.
static AMBIGUOUS: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"(?i)\\u+00(22|27|5c|0a|0d)").expect("the pattern is valid"));

pub(super) fn neutralize(text: &str) -> Result<String, String> {
    if let Some(escape) = AMBIGUOUS.find(text) {
        return Err(escape.as_str().into());
    }
    let text = QUALIFIED_STUB.replace_all(text, "$2");
    let tokens = tokens(&text)?;
    let own_classes = top_level_classes(&tokens);
    let mut body = String::new();
    let mut previous = Token::Space("");
    for (at, &token) in tokens.iter().enumerate() {
        if let Token::Name(name) = token {
            let next = tokens[at + 1..].iter().find(|token| !token.is_space());
            let declares =
                matches!(next, Some(Token::Name(_))) && previous != Token::Name("extends");
            let is_own = own_classes.contains(name) && previous != Token::Other(".");
            if name == "PrintStream" && declares {
                // Such a variable may hold `System.out`.
                body += "java.io.";
            } else if !is_own && !is_allowed(name) {
                body += PREFIX;
            }
        }
        token.write(&mut body);
        if !token.is_space() {
            previous = token;
        }
    }
    Ok(format!("{body}\n{}", include_str!("Stubs.java").replace("\"NULL_DEVICE\"", NULL_DEVICE)))
}

fn is_allowed(name: &str) -> bool {
    if !name.starts_with(|first: char| first.is_ascii_uppercase()) {
        // The compiler ignores some invisible characters within a name.
        return name.is_ascii()
            && !FORBIDDEN_METHODS.split_whitespace().any(|escape| escape == name);
    }
    let is_constant = name.contains('_') && !name.contains(char::is_lowercase);
    is_constant || name.ends_with("Exception") || name.ends_with("Error") || NAMES.contains(name)
}

/// The source's top-level classes. They keep their names, since the program is started by one of
/// them. That is safe, because each shadows any library class of the same name.
fn top_level_classes<'a>(tokens: &[Token<'a>]) -> HashSet<&'a str> {
    let code: Vec<Token> = tokens.iter().copied().filter(|token| !token.is_space()).collect();
    let mut classes = HashSet::new();
    let mut depth = 0;
    for pair in code.windows(2) {
        match pair {
            [Token::Other("{"), _] => depth += 1,
            [Token::Other("}"), _] => depth -= 1,
            [Token::Name("class"), Token::Name(name)] if depth == 0 => drop(classes.insert(*name)),
            _ => {}
        }
    }
    classes
}
