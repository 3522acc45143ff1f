"""Why the system refused to read or write, and what mends it."""

import errno

from crib_counter.record.textfile import cause_of

NO_LOCKS = (errno.ENOLCK, errno.ENOSYS, errno.ENOTSUP, errno.EOPNOTSUPP)
_MENDS = {
    (errno.ENOSPC, errno.EDQUOT): "Free some space",
    (
        errno.EACCES,
        errno.EPERM,
    ): "Check its permissions and its folder's, or close what has it open",
    (errno.EROFS,): "Make the drive writable, or use another",
    (errno.ENAMETOOLONG,): "Choose a shorter name",
    (errno.EINVAL, errno.EILSEQ): "Choose a name that this drive allows",
    (errno.ENOENT, errno.ENODEV, errno.ESTALE): "Put back its folder or its drive",
    (errno.ENOTDIR, errno.EEXIST, errno.EISDIR): "Move what is in its way",
    (errno.EFBIG,): "Raise the limit on a file's size",
    (errno.EMFILE, errno.ENFILE, errno.ENOMEM): "Close some other programs",
    (errno.EBADF,): "Check the command's < and >",
}


def trouble_with(what: object, error: OSError) -> str:
    """To follow a colon: the cause, what it is about, and the mend."""
    mends = (mend for causes, mend in _MENDS.items() if error.errno in causes)
    return f"{cause_of(error)} ({what}). {next(mends, 'Check the device')}, then try again."
