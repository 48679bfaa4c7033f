"""A disk that takes no more, made with the kernel's limit on file size, which holds for root too."""

import resource
from contextlib import contextmanager


@contextmanager
def refusing_disk():
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)
