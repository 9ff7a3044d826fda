//! Lists the folders of `locales/`, so that a new language is a new folder and nothing else.

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn sorted(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    // English comes first, as the others fall back to it.
    paths.sort_by_key(|path| (!path.ends_with("en"), path.clone()));
    Ok(paths)
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed=locales");
    let mut list = String::new();
    for folder in sorted(&env::current_dir()?.join("locales"))?.into_iter().filter(|path| path.is_dir()) {
        let files =
            sorted(&folder)?.into_iter().filter(|path| path.extension().is_some_and(|extension| extension == "ftl"));
        let texts: String = files.map(|path| format!("include_str!({path:?}),")).collect();
        write!(list, "({:?}, &[{texts}]),", folder.file_name().unwrap_or_default())?;
    }
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("locales.rs"), format!("&[{list}]"))?)
}
