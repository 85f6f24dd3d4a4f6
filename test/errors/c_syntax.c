int main(void)
{
    return (1 + 2; /* error: expected ')', found ';' */
}
