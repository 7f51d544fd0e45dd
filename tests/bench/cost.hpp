// What one player costs a server in CPU time, memory and traffic.
#pragma once

namespace warren {

struct Cost {
  double cpu_us_a_move = 0;
  double kib_a_player = 0;  // Proportional set size (PSS).
  double bytes_a_move = 0;
};

}  // namespace warren
