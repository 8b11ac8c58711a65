// Valid files that use much of each language's syntax, for the fuzzer to start from.
import { json, text } from "../../support/text.js";

export const CODE: Record<string, string> = {
  "src/orders.tsx": text`
    import express, { type Request } from "express";
    export * as tools from "./tools.js";
    enum Kind { Open = 1 }
    export default class Orders<T> extends Base implements Store {
      static #count = 0;
      @Get("/a") async *list({ id, ...rest }: Request, [first = 1]: T[]) {
        for await (const row of db?.query(sql\`select \${id}\`)) yield <a href={row!} {...rest}>b</a>;
        try { throw new Error(/a+/u.source); } catch { return id ? null : (first as number) ** 2; }
      }
    }
    express().get("/b", (req, res) => { switch (req.query.a) { case "b": res.send(1); } });
  `,
  "src/orders.py": text`
    import os.path as paths
    from . import store
    from flask import *
    class Orders(Base, metaclass=Meta):
        @app.route("/a", methods=["GET"])
        async def run(self, name: str | None = None, /, *rest, **more) -> list[int]:
            first, *others = [x for x in rest if (y := x)], {"a": 1, **more}
            try:
                with open(f"{name!r:>{first}}" "b") as file:
                    await os.system("ls %s" % request.args["a"][1:2])
            except (OSError, KeyError) as error:
                raise Problem() from error
            match name:
                case {"a": [b, *_]} if b: del others
                case _: assert not name in rest, "c"
            return lambda a=1: a if 0 < a < 2 else (yield)
  `,
  "orders.go": text`
    package shop
    import (web "net/http"; "os/exec")
    type Orders[T any] struct { *Base; Name string \`json:"name"\` }
    type Store interface { Find(id int) (T, error) }
    const (Open = iota; Closed;)
    func (o *Orders[T]) Run(w web.ResponseWriter, r *web.Request, rest ...int) (err error) {
      if name, ok := r.URL.Query()["a"]; !ok { return nil } else { exec.Command(name[0:1]...) }
      for index, each := range map[string][]int{"a": {1}} { each[0] += index; continue }
      switch kind := o.(type) { case int, *Base: fallthrough; default: _ = &Base{A: kind} }
      select { case a := <-done: done <- a }
      defer func() { go recover() }()
      return
    }
  `,
  "src/main/java/shop/Orders.java": text`
    package shop;
    import static java.util.List.of;
    import org.springframework.web.bind.annotation.*;
    @RestController
    public class Orders<T extends Base> extends Base implements Store {
      private static final int[] SIZES = {1, 2};
      record Line(String name, int... rest) {}
      enum Kind { OPEN("a") { void run() {} } }
      Orders() { super(); }
      @GetMapping(value = {"/a"}) Object run(@RequestParam String name) throws Exception {
        try (var file = new FileReader("a" + name)) { of(1).forEach(System.out::println); }
        catch (IOException | Error error) { throw error; } finally { SIZES[0]++; }
        for (String each : names) if (each instanceof Line line) break; else assert true : "b";
        Runnable task = new Runnable() { public void run() { do {} while (!done); } };
        return switch (name) { case "a", "b" -> (T) null; default -> { yield x -> x ? 1 : 'c'; } };
      }
    }
  `,
  "src/Orders.cs": text`
    using Files = System.IO.File;
    using Microsoft.AspNetCore.Mvc;
    namespace Shop;
    public record Line(string Name);
    [Route("[controller]")]
    public partial class Orders<T>(Store store) : Controller where T : new() {
      public int Size { get => size; init { size = value; } }
      [HttpGet("a")] public async Task<T?> Run([FromQuery] string name, params int[] rest) {
        using var file = Files.Open($"a/{name,2:x}" + @"b", mode: default);
        var (first, _) = (new Line("a") with { Name = name }, new { A = rest?[^1] ?? 0 });
        foreach (var each in from a in rest where a > 1 select a) { int[] all = [1, ..rest]; }
        try { await Find(out var found, x => (T)x); } catch (Error error) when (error is not null) { throw; }
        switch (name) { case "a": break; default: lock (this) { size ??= 1; } break; }
        return first switch { { Name: "a" or "b" } => new(), _ => typeof(T) as T };
      }
    }
  `,
  "src/orders.rs": text`
    use axum::{extract::{Path, self}, routing::*};
    #[derive(Debug)]
    pub struct Orders<'a, T: Store> { name: &'a str, rest: Vec<T> }
    enum Kind { Open(u8), Closed { at: u8 } }
    impl<T> Store for Orders<'_, T> {
        async fn run(&mut self, Path((name, _)): Path<(String, u8)>) -> Result<(), Error> {
            let Some([first, ..]) = self.rest.get(0..2) else { return Err(r#"a"#.into()) };
            'all: for each in vec![1; 2] { while let Ok(a) = next::<u8>() { break 'all; } }
            std::process::Command::new(format!("{name:>2} {}", first as u8)).spawn().await?;
            match *self { Orders { name: "a" | "b", .. } if !done => todo!(), a @ _ => move |x| x + 1 };
            unsafe { Ok(Orders { name, ..other }) }
        }
    }
    #[cfg(test)]
    mod tests { #[test] fn runs() { assert!(matches!(a, 1 | 2), "{}", b = 1); } }
  `,
  "app/controllers/orders_controller.rb": text`
    require_relative "store"
    module Shop
      class OrdersController < ::ApplicationController
        before_action :sign_in, only: %i[run], if: -> { true }
        class << self; attr_reader :size; end
        def run(first = 1, *rest, key:, **more, &block)
          name, (a, *b) = params[:name]&.strip, { key:, "a" => 1..2 }
          @size ||= rest.map(&:to_s).each { |x; y| next unless x =~ /a#{name}/i }
          system "ls #{name}", <<~TEXT if defined?(a)
            b #{a}
          TEXT
          case name when "a", Base then yield else super end
          case more
          in { a: [Integer => c, *] } then \`ls\`
          end
          a += 1 while a < 2
        rescue KeyError => error
          retry
        ensure
          return a ? b : nil
        end
      end
    end
  `,
  "src/Orders.php": text`
    <?php
    namespace Shop;
    use App\\{Store, Base as Root};
    require_once __DIR__ . "/store.php";
    enum Kind: string { case Open = "a"; }
    final class Orders extends Root implements Store {
      use Counts;
      const SIZE = 1;
      public function __construct(private ?Store $store = null) {}
      #[Route("/a", methods: ["GET"])]
      static function run(int|string &$name, ...$rest): static {
        [$first, "a" => $second] = [...$rest, "b" => $_GET["a"] ?? self::SIZE];
        foreach ($rest as $key => $each): echo "a {$each->b} $rest[0]", (int) $$key; endforeach;
        try { $this?->store::find(fn($x) => \`ls $x\`); } catch (A | B $error) { throw new class {}; }
        $task = function () use (&$first) { global $a; switch ($a) { case 1: exit(1); } };
        return match (true) { isset($a), !$b => <<<TEXT
          a $name
          TEXT, default => $a ?: null };
      }
    }
    ?><p><?= $a ?></p>
  `,
  "src/Orders.vue": text`
    <script setup lang="ts">const note = defineProps<{ a: string }>();</script>
    <template><p v-for="(a, b) in all" v-html="note.a" @click="run(&quot;a&quot;)">{{ a }}</p></template>
  `,
  "src/Orders.svelte": text`
    <script>export let note;</script>
    {#each all as { a }}<a href={a} on:click={() => run(a)}>{@html note}</a>{/each}
  `,
  "src/Orders.astro": text`
    ---
    const note = Astro.url.searchParams.get("a");
    ---
    <p set:html={note}>{all.map((a) => <b>{a}</b>)}</p>
  `,
  "Views/Orders.cshtml": text`
    @model Orders
    @{ var note = Model.Name; } @* a *@
    @if (note != null) { <p title="@(note + "a")">@Html.Raw(note) a@@b</p> } else { @:c }
  `,
  "resources/views/orders.blade.php": text`
    @foreach ($all as $each) {{ $each }} {!! request("a") !!} {{-- b --}} @endforeach
    @php $note = 1; @endphp @{{ c }} <?php echo $note; ?>
  `,
  "app/views/orders.html.erb": text`
    <% all.each do |each| -%><%= raw params[:a] %><%# b %><%% c %><%== each %><% end %>
  `,
  "orders.ipynb": json({
    cells: [{ cell_type: "code", source: ["!ls\n", "%time a = 1\n", 'print("é", a)'] }],
  }),
};
