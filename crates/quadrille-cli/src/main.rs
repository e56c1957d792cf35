//! The `quadrille` command.

fn main() -> std::process::ExitCode {
    quadrille_cli::run()
}
