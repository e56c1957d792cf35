//! Node kinds: one classification of syntax nodes for all four grammars, each of which has its own
//! names for them.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    /// A list of statements, which may also be one case of a `switch`.
    Block,
    /// An expression as a statement.
    Simple,
    /// `return`, `break` and the like.
    Jump,
    Declaration,
    If,
    /// Any loop whose header has a condition.
    Loop,
    /// A loop over the items of something.
    Each,
    /// Any other statement that holds statements.
    Compound,
    Function,
    Lambda,
    Binary,
    Unary,
    /// `++` or `--`.
    Update,
    Assignment,
    /// A conditional expression, such as `a ? b : c`.
    Choice,
    Subscript,
    Call,
    Arguments,
    /// An access to a field, such as `p.x`.
    Member,
    Parentheses,
    List,
    Number,
    /// A boolean literal.
    Truth,
    Character,
    /// A string literal.
    Text,
    Name,
    Comment,
    /// `#if` and the like.
    Conditional,
    Other,
}

impl Kind {
    /// The kind of a node that has this name in any of the grammars.
    pub(super) fn of(name: &str) -> Self {
        match name {
            "compound_statement"
            | "block"
            | "module"
            | "constructor_body"
            | "case_statement"
            | "switch_block_statement_group" => Self::Block,
            "expression_statement" | "pass_statement" | "delete_statement" => Self::Simple,
            "return_statement" | "break_statement" | "continue_statement" | "goto_statement" => {
                Self::Jump
            }
            "declaration" | "local_variable_declaration" | "field_declaration" => Self::Declaration,
            "if_statement" => Self::If,
            "for_statement" | "while_statement" | "do_statement" => Self::Loop,
            "for_range_loop" | "enhanced_for_statement" => Self::Each,
            "switch_statement" | "switch_expression" | "try_statement" | "with_statement" => {
                Self::Compound
            }
            "function_definition" | "method_declaration" | "constructor_declaration" => {
                Self::Function
            }
            "lambda_expression" | "lambda" => Self::Lambda,
            "binary_expression"
            | "binary_operator"
            | "boolean_operator"
            | "comparison_operator" => Self::Binary,
            "unary_expression" | "unary_operator" | "not_operator" => Self::Unary,
            "update_expression" => Self::Update,
            "assignment_expression" | "assignment" | "augmented_assignment" => Self::Assignment,
            "conditional_expression" | "ternary_expression" => Self::Choice,
            "subscript_expression" | "array_access" | "subscript" => Self::Subscript,
            "call_expression" | "method_invocation" | "call" => Self::Call,
            "argument_list" => Self::Arguments,
            "field_expression" | "field_access" | "attribute" => Self::Member,
            "parenthesized_expression" | "condition_clause" => Self::Parentheses,
            "initializer_list" | "array_initializer" | "list" | "tuple" | "expression_list"
            | "pattern_list" | "tuple_pattern" => Self::List,
            "number_literal" | "decimal_integer_literal" | "integer" => Self::Number,
            "true" | "false" => Self::Truth,
            "char_literal" | "character_literal" => Self::Character,
            "string_literal" | "string" | "raw_string_literal" => Self::Text,
            "identifier" | "field_identifier" => Self::Name,
            "comment" | "line_comment" | "block_comment" => Self::Comment,
            "preproc_if" | "preproc_ifdef" => Self::Conditional,
            _ => Self::Other,
        }
    }

    pub(crate) fn is_loop(self) -> bool {
        matches!(self, Self::Loop | Self::Each)
    }

    pub(crate) fn is_literal(self) -> bool {
        matches!(self, Self::Number | Self::Character | Self::Text | Self::Truth)
    }
}
