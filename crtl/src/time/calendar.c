/* Between seconds and dates. */
#include <errno.h>

#include "calendar.h"

const char __pxx_day_names[7][NAME_SIZE] = {"Sunday", "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday"};
const char __pxx_month_names[12][NAME_SIZE] = {"January", "February", "March",     "April",   "May",      "June",
                                               "July",    "August",   "September", "October", "November", "December"};

struct tm __pxx_shared_date;

struct tm *__pxx_split_moment(time_t moment, struct local_time local, struct tm *date) {
    moment += local.offset;
    long long day = floor_divide(moment, DAY), year = year_of(day);
    if ((int)(year - 1900) != year - 1900) {
        errno = EOVERFLOW;
        return NULL;
    }
    int second = floor_modulo(moment, DAY), day_of_year = day - first_day_of(year), month = 11;
    while (days_before(year, month) > day_of_year)
        month--;
    *date = (struct tm){
        .tm_sec = second % 60, .tm_min = second / 60 % 60, .tm_hour = second / HOUR,
        .tm_mday = day_of_year - days_before(year, month) + 1, .tm_mon = month, .tm_year = year - 1900,
        .tm_wday = weekday_of(day), .tm_yday = day_of_year,
        .tm_isdst = local.summer, .tm_gmtoff = local.offset, .tm_zone = local.name,
    };
    return date;
}

time_t __pxx_join_date(const struct tm *date) {
    long long year = 1900LL + date->tm_year + floor_divide(date->tm_mon, 12);
    long long day = first_day_of(year) + days_before(year, floor_modulo(date->tm_mon, 12)) + date->tm_mday - 1;
    return ((day * 24 + date->tm_hour) * 60 + date->tm_min) * 60 + date->tm_sec;
}

struct tm *gmtime_r(const time_t *moment, struct tm *date) {
    return __pxx_split_moment(*moment, (struct local_time){.name = "GMT"}, date);
}

struct tm *gmtime(const time_t *moment) { return gmtime_r(moment, &__pxx_shared_date); }

time_t timegm(struct tm *date) {
    time_t moment = __pxx_join_date(date);
    return gmtime_r(&moment, date) ? moment : -1;
}
