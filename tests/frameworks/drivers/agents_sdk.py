import json

from agents import Agent, OpenAIProvider, RunConfig, Runner, function_tool

from . import SYSTEM_PROMPT, Driver, Report, book_room


class AgentsSdk(Driver):
    def start(self):
        provider = OpenAIProvider(base_url=f"{self.url}/v1", api_key=self.key)
        self.config = RunConfig(model_provider=provider)
        self.agent = Agent(
            name="Front desk",
            model=self.model,
            instructions=SYSTEM_PROMPT,
            tools=[function_tool(book_room)],
        )
        self.history = []

    async def ask(self, question):
        turn = [*self.history, {"role": "user", "content": question}]
        result = await Runner.run(self.agent, turn, run_config=self.config)
        self.history = result.to_input_list()
        return result.final_output

    async def stream(self, question):
        result = Runner.run_streamed(self.agent, question, run_config=self.config)
        async for event in result.stream_events():
            is_raw = event.type == "raw_response_event"
            if is_raw and event.data.type == "response.output_text.delta":
                yield event.data.delta

    async def report(self, question):
        agent = self.agent.clone(output_type=Report)
        return (await Runner.run(agent, question, run_config=self.config)).final_output

    async def save(self):
        self.file.write_text(json.dumps(self.history))

    async def load(self):
        self.history = json.loads(self.file.read_text())


class AgentsSdkById(AgentsSdk):
    async def ask(self, question):
        result = await Runner.run(
            self.agent,
            question,
            run_config=self.config,
            previous_response_id=self.history or None,
            auto_previous_response_id=True,
        )
        self.history = result.last_response_id
        return result.final_output
