fn main() -> std::process::ExitCode {
    penpawn::main()
}
