/* GCC's `sort` takes a member `operator<` that is not const, and this library's does not. Its arguments
 * are volatile so that it is chosen only where nothing else fits. */
template <class T> auto operator<(const volatile T &one, const volatile T &other)
    -> decltype(const_cast<T &>(one).operator<(const_cast<T &>(other))) {
    return const_cast<T &>(one).operator<(const_cast<T &>(other));
}
