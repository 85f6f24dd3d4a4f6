enum colour { RED, GREEN = 5 };
struct node { const char *name; unsigned flag : 3; enum colour colour; struct node *next; };
static long long total = 1234567890123;

static int twice(int n) {
	return 2 * n;
}

static int work(struct node first, double scale) {
	short numbers[3] = {10, 20, 30};
	int sum = 0;
	for (int i = 1; i < 2; i++)
		sum += twice(numbers[i]);
	for (int i = 2; i < 3; i++) {
		int sum = first.flag;
		total += sum + i;
	}
	return sum * scale;
}

int main(void) {
	struct node last = {"last"}, first = {"first", 6, GREEN, &last};
	return work(first, 1.5) - 60;
}
