# The compiler and libraries for building Warren on a Linux system that has no apt. See
# docs/installing.md.
name: warren
channels:
  - conda-forge
  - nodefaults
dependencies:
  - cxx-compiler
  - cmake>=3.25
  - ninja
  - pkg-config
  - ccache
  - cli11
  - fmt
  - jemalloc
  - libboost-devel>=1.81
  - libpq
  - libprotobuf
  - libsodium
  - libsqlite
  - libutf8proc
  - ncurses
  - nodejs>=18  # It builds the web page, and the programs do not need it.
  - openssl>=3
  - prometheus-cpp
  - spdlog>=1.15
  - tomlplusplus
  - zstd
  # Only the tests need these.
  - benchmark
  - gmock
  - gtest
  - libvterm
  - rapidcheck
