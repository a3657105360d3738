fn main() -> std::process::ExitCode {
    bygone::main()
}
