/* The local time zone is System's, and follows TZ. */
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "calendar.h"

char *tzname[2] = {"GMT", "GMT"};
long timezone;
int daylight;

/* The summer has no name if there is none. */
void __pxx_load_zone(const char *name, const char *folder, struct local_time *standard, struct local_time *summer);

void tzset(void) {
    static char loaded[256];
    static bool is_loaded;
    const char *name = getenv("TZ");
    if (!name)
        name = "/etc/localtime";
    if (is_loaded && strcmp(name, loaded) == 0)
        return;
    is_loaded = memccpy(loaded, name, 0, sizeof loaded) != NULL;
    struct local_time standard, summer;
    __pxx_load_zone(name, getenv("TZDIR"), &standard, &summer);
    daylight = summer.name != NULL;
    timezone = -standard.offset;
    tzname[0] = (char *)standard.name;
    tzname[1] = (char *)(daylight ? summer.name : standard.name);
}
