/* See `__assertion_handler`. */
#ifdef __cplusplus
extern "C" inline void quadrille_container_fault(const char *) {}
#endif
