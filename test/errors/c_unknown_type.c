size_t length; /* error: 'size_t' is not the name of a type */
