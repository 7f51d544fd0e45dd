# Reads layers.txt and then the sources. It prints each include that layers.txt does not allow.

# The nearest folder above a file that layers.txt lists, or "" if there is none.
function folder_of(path) {
  while (sub(/\/[^\/]*$/, "", path)) {
    if (path in part_of) return path
    # A new folder of a layered part must be given its own place in the order.
    if (path ~ /^server\/(game|service)\/[^\/]*$/) return ""
  }
  return ""
}

function library_of(header, prefix) {
  for (prefix in library_by_prefix) if (index(header, prefix) == 1) return library_by_prefix[prefix]
  return ""
}

function fail(cause) {
  print FILENAME ":" FNR ": " cause
  has_failed = 1
}

function expect_use_of(other, header) {
  if (!((part_of[folder], other) in uses))
    fail("includes " header ", but " part_of[folder] " may not use " other)
}

function check_include(header, root, path, other) {
  if (library_of(header) != "") return expect_use_of(library_of(header), header)
  for (root in roots) {
    path = root "/" header
    other = folder_of(path)
    if (other == "") continue
    if (part_of[other] != part_of[folder]) return expect_use_of(part_of[other], header)
    if (rank[other] > rank[folder] && !(path in doors))
      fail("includes " header ", but " other " is above " folder)
    return
  }
  if ($0 ~ /"/) fail("includes " header ", which is in no folder that layers.txt lists")
}

BEGIN { roots["client"]; roots["common"]; roots["server"] }

NR == FNR {
  if (NF == 0 || $1 ~ /^#/) next
  if ($1 == "part") part = $2
  if ($1 == "door") doors[$2]
  for (i = 1; i <= NF; i++) {
    if ($1 == "library" && i > 2) library_by_prefix[$i] = $2
    if ($1 == "uses" && i > 1) uses[part, $i]
    if (($1 == "part" && i > 2) || /^ /) {
      part_of[$i] = part
      rank[$i] = ++folders
    }
  }
  next
}

FNR == 1 {
  folder = folder_of(FILENAME)
  if (folder == "") fail("its folder is not in tests/layers/layers.txt")
}

/^#include/ && folder != "" { check_include(substr($2, 2, length($2) - 2)) }

END { exit has_failed }
