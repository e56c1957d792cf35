//! A statement as the LaTeX that problemtools typesets.

use super::statement::{Prose, Span, Statement};

pub(super) fn statement(statement: &Statement) -> String {
    let Statement { title, description, input, output, .. } = statement;
    let mut latex = format!("\\problemname{{{}}}\n{}", escaped(title), paragraphs(*description));
    for section in [input, output] {
        latex += &format!("\n\\section*{{{}}}\n", escaped(section.heading));
        latex += &paragraphs(section.prose);
    }
    latex
}

fn paragraphs(prose: Prose) -> String {
    let span = |span| match span {
        Span::Text(text) => escaped(text),
        Span::Code(code) => format!("\\texttt{{{}}}", escaped(code)),
    };
    prose.paragraphs().map(|spans| format!("\n{}\n", spans.map(span).collect::<String>())).collect()
}

fn escaped(text: &str) -> String {
    let escapes = text.chars().map(|character| match character {
        '#' | '$' | '%' | '&' | '_' | '{' | '}' => format!("\\{character}"),
        '\\' => "\\textbackslash{}".into(),
        '^' => "\\textasciicircum{}".into(),
        '~' => "\\textasciitilde{}".into(),
        _ => character.into(),
    });
    escapes.collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn no_character_is_taken_for_a_command() {
        let latex = r"\#\$\%\&\_\{\}\textbackslash{}n\textasciicircum{}\textasciitilde{}路";
        assert_eq!(super::escaped(r"#$%&_{}\n^~路"), latex);
    }
}
