//! Files and folders that only their owner can read, since they hold addresses and links.

use std::fs::{DirBuilder, File};
use std::io;
use std::path::Path;

pub fn create_folder(path: &Path) -> io::Result<()> {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(path)
}

/// Opens a file for writing, creating it if need be. What it holds is kept.
pub fn open(path: &Path) -> io::Result<File> {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.write(true).create(true).truncate(false).open(path)
}

/// Gives a file that root has put into a service's folder to the folder's owner, so that the service can open it.
#[cfg(unix)]
pub fn leave_to_folder_owner(path: &Path) -> io::Result<()> {
    use std::os::unix::fs::{MetadataExt, lchown};
    let file = path.symlink_metadata()?;
    let folder = path.parent().unwrap_or(path).metadata()?;
    if file.uid() == 0 && folder.uid() != 0 { lchown(path, Some(folder.uid()), Some(folder.gid())) } else { Ok(()) }
}

#[cfg(not(unix))]
pub fn leave_to_folder_owner(_: &Path) -> io::Result<()> {
    Ok(())
}

/// Makes an empty folder private to a user. One that holds anything may be shared, and is left as it is.
#[cfg(unix)]
pub fn give_folder(path: &Path, user: u32) -> io::Result<()> {
    use std::os::unix::fs::{MetadataExt, PermissionsExt, chown};
    if path.metadata()?.uid() == user || path.read_dir()?.next().is_some() {
        return Ok(());
    }
    std::fs::set_permissions(path, PermissionsExt::from_mode(0o700))?;
    chown(path, Some(user), Some(user))
}

#[cfg(not(unix))]
pub fn give_folder(_: &Path, _: u32) -> io::Result<()> {
    Ok(())
}
