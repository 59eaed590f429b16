import asyncio
import sys

from mcp import Client, StdioServerParameters


async def main(url):
    line = ["-m", "overheard_cli", "mcp", "--url", url, "--name", "Ada"]
    env = {"OVERHEARD_PASSWORD": "secret"}
    async with Client(StdioServerParameters(command=sys.executable, args=line, env=env)) as town:
        for tool, arguments in ("look", {}), ("options", {}), ("act", {"number": 2}):
            print((await town.call_tool(tool, arguments)).content[0].text, end="\n\n")


asyncio.run(main(sys.argv[1]))
