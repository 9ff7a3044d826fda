/* Preloaded into the server, it notes what each write to the database's files has replaced, until that file is synced.
 * power_cut.py then takes those writes back. With NO_SYNC set, a sync keeps nothing, as with synchronous=OFF. */

#define _GNU_SOURCE
#include <fcntl.h>
#include <limits.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

/* False for any file but the database and its log. */
static bool find_notes(int file, char notes[PATH_MAX]) {
    char link[64];
    snprintf(link, sizeof link, "/proc/self/fd/%d", file);
    ssize_t length = readlink(link, notes, PATH_MAX - sizeof ".unsynced");
    notes[length < 0 ? 0 : length] = '\0';
    const char *name = basename(notes);
    if (strcmp(name, "penpawn.db") != 0 && strcmp(name, "penpawn.db-wal") != 0) return false;
    strcat(notes, ".unsynced");
    return true;
}

/* A note is the file's size, an offset, a length, and the bytes that stood there. */
static void note(int file, off_t offset, size_t length) {
    char notes[PATH_MAX];
    struct stat before;
    if (!find_notes(file, notes) || fstat(file, &before) != 0) return;
    size_t room = offset < before.st_size ? (size_t)(before.st_size - offset) : 0;
    if (length > room) length = room;
    int64_t head[3] = {before.st_size, offset, (int64_t)length};
    char *whole = malloc(sizeof head + length);
    int out = open(notes, O_WRONLY | O_CREAT | O_APPEND, 0600);
    if (!whole || out < 0 || pread(file, whole + sizeof head, length, offset) != (ssize_t)length) abort();
    memcpy(whole, head, sizeof head);
    if (write(out, whole, sizeof head + length) < 0) abort();
    close(out);
    free(whole);
}

ssize_t pwrite64(int file, const void *bytes, size_t length, off64_t offset) {
    note(file, offset, length);
    return syscall(SYS_pwrite64, file, bytes, length, offset);
}

int ftruncate64(int file, off64_t size) {
    note(file, size, SIZE_MAX);
    return (int)syscall(SYS_ftruncate, file, size);
}

int fsync(int file) {
    char notes[PATH_MAX];
    int result = (int)syscall(SYS_fsync, file);
    if (!getenv("NO_SYNC") && find_notes(file, notes)) unlink(notes);
    return result;
}

int fdatasync(int file) { return fsync(file); }
