// This file lets the package declare functions without bodies. The translator supplies them.
