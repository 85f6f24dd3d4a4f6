void function(int n, double d)
{
    break; /* error: break is not inside */
    switch (n) {
    case 1 ... 5:
        continue; /* error: continue is not inside a loop */
    case 5: /* error: duplicate case value */
    case n: /* error: expected an integer constant */
    default:
    default: /* error: has a default already */
        break;
    }
    switch (d) { /* error: a switch needs an integer */
    }
case 2: /* error: not inside a switch */
twice:
twice: /* error: the label 'twice' is defined twice */
    goto inside; /* error: into the scope of a variable-length array */
    {
        char vla[n];
    inside:;
    }
    goto nowhere; /* error: the label 'nowhere' is not defined */
}
