/** Methods of built-in types, for which a namesake in the tree is nearly always a coincidence. */
export const BUILT_IN_METHODS: ReadonlySet<string> = new Set(
  `add append call clear close copy count delete entries extend filter find forEach format get has
  index insert items join keys length map match next open pop push read remove replace set size
  slice sort split strip test then toString update values write
  catch concat includes reduce trim lower upper startswith endswith
  contains equals getClass hashCode isEmpty iterator put stream
  Add Contains Dispose Equals Error GetEnumerator GetHashCode GetType Lock String ToString Unlock
  as_ref as_str borrow clone expect into is_empty iter len lock take to_string unwrap
  at back begin c_str data empty end front push_back
  bytesize each empty? first include? key? last merge to_a to_h to_i to_s`.split(/\s+/),
);
