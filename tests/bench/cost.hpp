// What one player costs a host.
#pragma once

namespace warren {

struct Cost {
  double cpu_us_a_move = 0;
  double kib_a_player = 0;  // PSS.
  double bytes_a_move = 0;
};

}  // namespace warren
