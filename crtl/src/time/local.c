/* Between seconds and dates in the local time zone. */
#include <time.h>

#include "calendar.h"

static struct local_time local_time_at(time_t moment) {
    struct local_time local;
    __pxx_local_time(moment, &local);
    return local;
}

struct tm *localtime_r(const time_t *moment, struct tm *date) {
    tzset();
    return __pxx_split_moment(*moment, local_time_at(*moment), date);
}

struct tm *localtime(const time_t *moment) { return localtime_r(moment, &__pxx_shared_date); }

/* A date may claim a season that is not in force. It then has the offset of the nearest such time, or an hour's. */
static long offset_in_season(time_t moment, struct local_time actual, bool summer) {
    for (long distance = 0; distance < 366 * DAY; distance += 7 * DAY) {
        for (int direction = -1; direction <= 1; direction += 2) {
            struct local_time near = local_time_at(moment + direction * distance);
            if (near.summer == summer)
                return near.offset;
        }
    }
    return actual.offset + (summer ? HOUR : -HOUR);
}

/* A time that the clocks skip or repeat has the offset from before they change, unless the date says otherwise. */
time_t mktime(struct tm *date) {
    tzset();
    time_t shown = __pxx_join_date(date);
    struct local_time local;
    __pxx_local_time_shown(shown, &local);
    if (date->tm_isdst >= 0 && local.summer != (date->tm_isdst > 0))
        local.offset = offset_in_season(shown - local.offset, local, !local.summer);
    time_t moment = shown - local.offset;
    return localtime_r(&moment, date) ? moment : -1;
}
