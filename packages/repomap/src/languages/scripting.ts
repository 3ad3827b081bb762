import type { Language } from "./language.js";

export const PYTHON: Language = {
  id: "python",
  extensions: [".py", ".pyi"],
  grammar: "tree-sitter-python.wasm",
  query: `
(class_definition name: (_) @name) @class
(function_definition name: (_) @name) @function
(class_definition superclasses: (argument_list [
  (identifier) @inherits
  (attribute object: (_) @receiver attribute: (_) @inherits)
  (subscript value: (identifier) @inherits)]))
(call function: (identifier) @call)
(call function: (attribute object: (_) @receiver attribute: (_) @call))
(decorator (identifier) @call)
(import_statement name: (dotted_name) @source @alias)
(import_statement name: (aliased_import name: (_) @source alias: (_) @alias))
(import_from_statement module_name: (_) @source name: (dotted_name) @member)
(import_from_statement
  module_name: (_) @source name: (aliased_import name: (_) @member alias: (_) @alias))
(import_from_statement module_name: (_) @source (wildcard_import) @all)
`,
};

const CONSTANT = "[(constant) @name (scope_resolution name: (_) @name)]";
const RUBY_BASE = "[(constant) @inherits (scope_resolution name: (_) @inherits)]";

export const RUBY: Language = {
  id: "ruby",
  extensions: [".rb", ".rake"],
  grammar: "tree-sitter-ruby.wasm",
  query: `
(class name: ${CONSTANT}) @class
(module name: ${CONSTANT}) @class
(method name: (_) @name) @function
(singleton_method name: (_) @name) @function
(superclass ${RUBY_BASE})
(call !receiver method: (identifier) @_mixin arguments: (argument_list ${RUBY_BASE})
  (#any-of? @_mixin "include" "extend" "prepend"))
(call !receiver method: (identifier) @call)
(call receiver: (_) @receiver method: (identifier) @call (#not-eq? @call "new"))
(call receiver: [(constant) @call (scope_resolution name: (_) @call)] method: (identifier) @_new
  (#eq? @_new "new"))
(body_statement (identifier) @call)
(call !receiver method: (identifier) @all arguments: (argument_list . (string) @source)
  (#any-of? @all "require" "require_relative"))
`,
};

const PHP_NAME = (capture: string): string =>
  `[(name) ${capture} (qualified_name (name) ${capture} .)]`;

export const PHP: Language = {
  id: "php",
  extensions: [".php"],
  grammar: "tree-sitter-php.wasm",
  query: `
(class_declaration name: (_) @name) @class
(interface_declaration name: (_) @name) @class
(trait_declaration name: (_) @name) @class
(enum_declaration name: (_) @name) @class
(function_definition name: (_) @name) @function
(method_declaration name: (_) @name) @method
(base_clause ${PHP_NAME("@inherits")})
(class_interface_clause ${PHP_NAME("@inherits")})
(use_declaration ${PHP_NAME("@inherits")})
(function_call_expression function: ${PHP_NAME("@call")})
(object_creation_expression ${PHP_NAME("@call")})
(member_call_expression object: (_) @receiver name: (name) @call)
(nullsafe_member_call_expression object: (_) @receiver name: (name) @call)
(scoped_call_expression scope: (_) @receiver name: (name) @call)
(namespace_use_clause (qualified_name (name) @member .) @source alias: (_)? @alias)
${["require", "require_once", "include", "include_once"]
  .map(
    (keyword) => `(${keyword}_expression [
  (string) @source (encapsed_string) @source (binary_expression right: (_) @source)]) @all`,
  )
  .join("\n")}
`,
};

export const BASH: Language = {
  id: "bash",
  extensions: [".sh", ".bash"],
  grammar: "tree-sitter-bash.wasm",
  query: `
(function_definition name: (_) @name) @function
(command name: (command_name (word) @call))
(command name: (command_name) @all . argument: (_) @source (#any-of? @all "source" "."))
`,
};
