/* Between seconds and dates. Local time is UTC. */
#include <errno.h>
#include <time.h>

#include "calendar.h"

enum { DAY = 24 * 60 * 60, DAYS_IN_400_YEARS = 146097, THURSDAY = 4 };

static int days_before(long long year, int month) {
    static const short in_common_year[] = {0, 31, 59, 90, 120, 151, 181, 212, 243, 273, 304, 334};
    return in_common_year[month] + (month > 1 && days_in(year) == 366);
}

static struct tm *split(time_t moment, const char *zone, struct tm *date) {
    long long day = floor_divide(moment, DAY), year = 1971 + floor_divide(day * 400, DAYS_IN_400_YEARS);
    while (first_day_of(year) > day)
        year--;
    if ((int)(year - 1900) != year - 1900) {
        errno = EOVERFLOW;
        return NULL;
    }
    int second = floor_modulo(moment, DAY), day_of_year = day - first_day_of(year), month = 11;
    while (days_before(year, month) > day_of_year)
        month--;
    *date = (struct tm){
        .tm_sec = second % 60, .tm_min = second / 60 % 60, .tm_hour = second / 3600,
        .tm_mday = day_of_year - days_before(year, month) + 1, .tm_mon = month, .tm_year = year - 1900,
        .tm_wday = floor_modulo(day + THURSDAY, 7), .tm_yday = day_of_year, .tm_zone = zone,
    };
    return date;
}

/* Also brings the fields into their ranges. */
static time_t join(struct tm *date, const char *zone, int shift) {
    long long year = 1900LL + date->tm_year + floor_divide(date->tm_mon, 12);
    long long day = first_day_of(year) + days_before(year, floor_modulo(date->tm_mon, 12)) + date->tm_mday - 1;
    time_t moment = ((day * 24 + date->tm_hour) * 60 + date->tm_min) * 60 + date->tm_sec + shift;
    return split(moment, zone, date) ? moment : -1;
}

static struct tm shared;

struct tm *gmtime_r(const time_t *moment, struct tm *date) { return split(*moment, "GMT", date); }
struct tm *localtime_r(const time_t *moment, struct tm *date) { return split(*moment, "UTC", date); }
struct tm *gmtime(const time_t *moment) { return gmtime_r(moment, &shared); }
struct tm *localtime(const time_t *moment) { return localtime_r(moment, &shared); }

time_t timegm(struct tm *date) { return join(date, "GMT", 0); }

/* A date that claims to be in summer time is an hour ahead. */
time_t mktime(struct tm *date) { return join(date, "UTC", date->tm_isdst > 0 ? -3600 : 0); }

/* There is no other zone to load. */
void tzset(void) {}
