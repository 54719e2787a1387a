use std::path::Path;
pub type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error>>;
pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask lies inside the repository")
}
