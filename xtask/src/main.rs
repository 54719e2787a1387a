mod abi;
mod generate;
mod shell;

fn main() -> shell::Result {
    generate::run()
}
