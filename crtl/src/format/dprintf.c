#include "../stdio/stream.h"
#include "engine.h"

static bool to_file(void *f, const char *bytes, size_t count) {
    return __pxx_write_through(f, (const unsigned char *)bytes, count) == count;
}

int vdprintf(int fd, const char *format, va_list list) {
    char room[BUFFER_SIZE];
    FILE f = {.device = &__pxx_file_device, .fd = fd};
    struct sink s = {room, room, room + sizeof room, to_file, &f};
    return __pxx_format(&s, format, list);
}

int dprintf(int fd, const char *format, ...) { FORWARD(format, vdprintf(fd, format, list)); }
