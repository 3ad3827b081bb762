import type { Language } from "./language.js";

const JAVA_TYPE = (capture: string): string =>
  `[(type_identifier) ${capture} (generic_type . (type_identifier) ${capture})]`;

export const JAVA: Language = {
  id: "java",
  extensions: [".java"],
  grammar: "tree-sitter-java.wasm",
  query: `
(class_declaration name: (_) @name) @class
(interface_declaration name: (_) @name) @class
(enum_declaration name: (_) @name) @class
(record_declaration name: (_) @name) @class
(method_declaration name: (_) @name) @method
(constructor_declaration name: (_) @name) @method
(superclass ${JAVA_TYPE("@inherits")})
(super_interfaces (type_list ${JAVA_TYPE("@inherits")}))
(extends_interfaces (type_list ${JAVA_TYPE("@inherits")}))
(method_invocation !object name: (_) @call)
(method_invocation object: (_) @receiver name: (_) @call)
(method_reference . (_) @receiver (identifier) @call .)
(object_creation_expression type: ${JAVA_TYPE("@call")})
(import_declaration (scoped_identifier name: (_) @member) @source .)
(import_declaration (scoped_identifier) @source (asterisk) @all)
`,
};

const CSHARP_NAME = (capture: string): string =>
  `[(identifier) ${capture} (generic_name . (identifier) ${capture})]`;

export const CSHARP: Language = {
  id: "csharp",
  extensions: [".cs"],
  grammar: "tree-sitter-c-sharp.wasm",
  query: `
(class_declaration name: (_) @name) @class
(interface_declaration name: (_) @name) @class
(struct_declaration name: (_) @name) @class
(enum_declaration name: (_) @name) @class
(record_declaration name: (_) @name) @class
(method_declaration name: (_) @name) @method
(constructor_declaration name: (_) @name) @method
(local_function_statement name: (_) @name) @function
(base_list ${CSHARP_NAME("@inherits")})
(invocation_expression function: ${CSHARP_NAME("@call")})
(invocation_expression
  function: (member_access_expression expression: _ @receiver name: ${CSHARP_NAME("@call")}))
(object_creation_expression type: ${CSHARP_NAME("@call")})
(using_directive !name [(identifier) (qualified_name)] @source) @all
`,
};
