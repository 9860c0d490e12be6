-- Make each move of a list in turn, and start again at its end.
-- Argument: a file of "room token fingers" lines.

local requests, sent = {}, 0

function init(args)
  for line in io.lines(args[1]) do
    local id, token, fingers = line:match("(%S+) (%S+) (%d+)")
    local path, headers = "/v1/morra/rooms/" .. id .. "/moves", { Authorization = "Bearer " .. token }
    requests[#requests + 1] = wrk.format("POST", path, headers, '{"fingers":' .. fingers .. "}")
  end
end

function request()
  sent = sent + 1
  return requests[(sent - 1) % #requests + 1]
end

function done(summary, latency)
  local accepted = summary.requests - summary.errors.status
  print(accepted, summary.duration, latency:percentile(50), latency:percentile(99))
end
