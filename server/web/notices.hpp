#pragma once

#include "web/site.hpp"

namespace tickhall::web {

/// Tells the sockets and the matches of every change to a player that they have not heard of. It blocks.
void deliver_notices(Site& site);

/// The same after a route's own change. It never throws, since that is committed, and a chore will try again.
void hasten_notices(Site& site);

}  // namespace tickhall::web
