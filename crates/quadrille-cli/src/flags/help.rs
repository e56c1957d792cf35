//! Gives each command and flag its help text from the message catalogue, by an id made of its name.
//!
//! `solve sliding` has `help-solve-sliding` and `help-solve-sliding-examples`. Its `--goal` has
//! `help-solve-sliding-goal`, or else `help-solve-goal`, or else `help-flag-goal`.

use clap::{Arg, Command};
use quadrille::message::{Language, Message, ids};

use crate::io::language::say;

/// `command` and all below it, described in `language`.
pub fn worded(mut command: Command, language: Language) -> Command {
    // Building adds `--help` and copies `--lang` to the subcommands, so that those get their text
    // too.
    command.build();
    describe(command, &[], language)
}

fn describe(command: Command, path: &[&str], language: Language) -> Command {
    let name = if path.is_empty() { "quadrille".into() } else { path.join("-") };
    let text = |id: &str| find(id).expect("every command has its help").text(language);
    let template = template(&command, language);
    command
        .about(text(&name))
        .after_help(text(&format!("{name}-examples")))
        .help_template(template)
        .mut_args(|arg| describe_arg(arg, path, language))
        .mut_subcommands(|below| match &*below.get_name().to_owned() {
            "help" => below.about(say!(language, "help-help")),
            name => describe(below, &[path, &[name]].concat(), language),
        })
}

/// Clap's usual layout of help, with translated headings in place of its English ones.
fn template(command: &Command, language: Language) -> String {
    let style = command.get_styles().get_header();
    let heading = |id| format!("{style}{}{style:#}", say!(language, id));
    let sections = [
        (command.has_subcommands(), "usage-commands", "{subcommands}"),
        (command.get_positionals().next().is_some(), "usage-arguments", "{positionals}"),
        (true, "usage-options", "{options}"),
    ];
    let sections = sections
        .into_iter()
        .filter(|&(is_there, ..)| is_there)
        .map(|(_, id, list)| format!("\n\n{}\n{list}", heading(id)));
    format!(
        "{{about}}\n\n{}{{usage}}{}{{after-help}}",
        heading("usage-usage"),
        sections.collect::<String>()
    )
}

fn describe_arg(arg: Arg, path: &[&str], language: Language) -> Arg {
    let name = arg.get_id().as_str().replace('_', "-");
    let owners = (1..=path.len()).rev().map(|depth| path[..depth].join("-")).chain(["flag".into()]);
    let mut help = owners.filter_map(|owner| find(&format!("{owner}-{name}")));
    let mut help = help.next().expect("every flag has its help").text(language);
    let arg = arg.long_help(None);
    if !arg.get_action().takes_values() {
        return arg.help(help);
    }
    if let [value] = arg.get_default_values() {
        help += &say!(language, "usage-default", value = &*value.to_string_lossy());
    }
    let values: Vec<_> =
        arg.get_possible_values().iter().map(|value| value.get_name().to_owned()).collect();
    if !values.is_empty() {
        help += &say!(language, "usage-values", values = values.join(", "));
    }
    arg.help(help).hide_default_value(true).hide_possible_values(true)
}

fn find(name: &str) -> Option<Message> {
    ids("help").find(|id| id.strip_prefix("help-") == Some(name)).map(Message::new)
}
