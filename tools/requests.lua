-- For wrk: sends the lines "PATH" or "PATH BODY" of a file in turn, as GET or POST.
local queue, place = {}, 0

function init(arguments)
  for line in io.lines(arguments[1]) do
    local space = line:find(" ")
    table.insert(queue, space and wrk.format("POST", line:sub(1, space - 1), nil, line:sub(space + 1)) or wrk.format("GET", line))
  end
  -- wrk asks for one request to inspect, and never sends it.
  place = #queue - 1
end

function request()
  place = place % #queue + 1
  return queue[place]
end
