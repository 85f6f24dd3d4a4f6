package source

import "fmt"

// Moment is a date and a time of day. January is month 1, and Sunday is weekday 0.
type Moment struct {
	Year, Month, Day, Weekday, Hour, Minute, Second int
}

// Surroundings is what a source may ask about its build. Each question comes from a position.
type Surroundings interface {
	BuildTime(pos Pos) Moment
	// FileTime is when a file was last changed.
	FileTime(file *File, pos Pos) Moment
	Getenv(name string) string
}

// MomentAt counts seconds from the start of 1970. Any earlier time gives that.
func MomentAt(seconds int64) Moment {
	const day, thursday = 24 * 60 * 60, 4
	days, rest := int(max(seconds, 0)/day), int(max(seconds, 0)%day)
	m := Moment{Year: 1970, Month: 1, Weekday: (days + thursday) % 7, Hour: rest / 3600, Minute: rest / 60 % 60, Second: rest % 60}
	for days >= m.daysInMonth() {
		days -= m.daysInMonth()
		m.Year, m.Month = m.Year+m.Month/12, m.Month%12+1
	}
	m.Day = days + 1
	return m
}

func (m Moment) daysInMonth() int {
	if m.Month == 2 && m.Year%4 == 0 && (m.Year%100 != 0 || m.Year%400 == 0) {
		return 29
	}
	return [...]int{31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31}[m.Month-1]
}

// TimeOfDay is as in 09:05:00.
func (m Moment) TimeOfDay() string { return fmt.Sprintf("%02d:%02d:%02d", m.Hour, m.Minute, m.Second) }
