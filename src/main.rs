fn main() -> std::process::ExitCode {
    quinze::run()
}
